from service.http.routes import Routes

routes = Routes("Sheets")

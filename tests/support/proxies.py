"""nginx and Caddy on loopback, set to compress and otherwise as they come."""

import os
import shutil
import socket

from service.local.address import Address
from service.local.child import Child


class Proxy(Child):
    def __init__(self, watchdog, web):
        self.folder, self.address = watchdog.folder(), Address.free("127.0.0.1", 0)
        super().__init__(watchdog, self.folder / "proxy.log")
        self.behind = f"127.0.0.1:{web.address.port}"

    @classmethod
    def program(cls):
        return shutil.which(cls.name, path=f"{os.environ['PATH']}:/usr/sbin")

    def answers(self):
        with socket.socket() as line:
            return line.connect_ex(("127.0.0.1", self.address.port)) == 0


class Nginx(Proxy):
    name = "nginx"

    def _launch(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; gzip on; gzip_types *;
                {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{self.address.port};
                    location / {{ proxy_pass http://{self.behind}; proxy_http_version 1.1; }}
                }}
            }}
        """)
        self._spawn([self.program(), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])


class Caddy(Proxy):
    name = "caddy"

    def _launch(self):
        (self.folder / "Caddyfile").write_text(f"""
            {{
                admin off
                auto_https off
            }}
            http://127.0.0.1:{self.address.port} {{
                bind 127.0.0.1
                encode gzip
                reverse_proxy {self.behind}
            }}
        """)
        self._spawn([self.program(), "run"], cwd=self.folder, env={"HOME": str(self.folder)})

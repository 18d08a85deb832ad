# `docker compose up --detach`, and then `docker compose logs` for the link that signs in.
services:
  casekeeper:
    build: .
    restart: unless-stopped
    ports:
      - "8000:8000"
    environment:
      # Where phones reach this machine, such as http://nas.local:8000. A container cannot find that out.
      CASEKEEPER_PUBLIC_URL: ${CASEKEEPER_PUBLIC_URL:-http://localhost:8000}
      CASEKEEPER_CORS_ORIGINS: ${CASEKEEPER_CORS_ORIGINS:-}
    volumes:
      - data:/data
    # Time for PostgreSQL to close its files.
    stop_grace_period: 1m
    logging:
      driver: local
    cap_drop:
      - ALL

volumes:
  data:

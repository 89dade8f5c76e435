# POSTGRES_PASSWORD=… docker compose -f deploy/compose.yaml up --build
# Use letters and digits for the password, since it goes into an address. The log shows the link
# that makes the first admin. Put TLS in front of port 3000, as nginx.conf does.
name: wordgrove

services:
  app:
    build: ..
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["app-data:/data"]
    environment:
      DATABASE_URL: postgres://wordgrove:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@database/wordgrove
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      MAIL_FROM: ${MAIL_FROM:-}
      RESEND_API_KEY: ${RESEND_API_KEY:-}
      SMTP_URL: ${SMTP_URL:-}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    volumes: ["database:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: wordgrove
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "wordgrove"]
      interval: 5s

volumes:
  app-data:
  database:

# Untested: no container engine has run this file. docs/deploying.md says how to use it.
name: atlas

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      ATLAS_OWNER_PASSWORD: ${ATLAS_OWNER_PASSWORD:?}
      ATLAS_SERVER_PASSWORD: ${ATLAS_SERVER_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./logins.sql:/docker-entrypoint-initdb.d/logins.sql:ro
    healthcheck:
      # Over TCP, which the image opens only once logins.sql has run.
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      retries: 30

  # Migrates before the server starts. Also for an operator: docker compose run --rm operator invite --user …
  operator:
    build: ..
    command: [migrate]
    environment:
      DATABASE_URL: postgres://atlas_owner@postgres/atlas
      PGPASSWORD: ${ATLAS_OWNER_PASSWORD}
      ATLAS_PUBLIC_URL: ${ATLAS_PUBLIC_URL:-}
    depends_on:
      postgres: { condition: service_healthy }

  server:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    ports: ["127.0.0.1:4180:4180"]
    environment:
      DATABASE_URL: postgres://atlas_server@postgres/atlas
      PGPASSWORD: ${ATLAS_SERVER_PASSWORD}
      ATLAS_PUBLIC_URL: ${ATLAS_PUBLIC_URL:-}
    depends_on:
      operator: { condition: service_completed_successfully }

volumes:
  postgres:

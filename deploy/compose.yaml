# Untested: no container engine has run this file. docs/deploying.md says how to use it.
name: atlas

# Every setting. One with no value here comes from deploy/.env or the shell, and is unset if neither has it.
# They are listed because `env_file` would hand the server the database owner's password too.
x-settings: &settings
  ATLAS_HOST: 0.0.0.0
  ATLAS_PORT: 4180
  ATLAS_DATA: /data
  ATLAS_BACKUP_FOLDER:
  ATLAS_BACKUPS_KEPT:
  ATLAS_PUBLIC_URL:
  ATLAS_ALLOWED_ORIGINS:
  ATLAS_DATABASE_CONNECTIONS:
  ATLAS_QUERY_SECONDS:
  ATLAS_CONVERSATION_DAYS:
  ATLAS_TURNS_PER_MINUTE:
  ATLAS_METRICS_TOKEN:
  ATLAS_LOG_LEVEL:
  ATLAS_NOW:
  ATLAS_SMTP_URL:
  ATLAS_SMTP_ALLOW_PLAINTEXT:
  ATLAS_MAIL_FROM:
  ATLAS_SIGN_IN_BY_PASSWORD:
  ATLAS_SIGN_IN_BY_EMAIL:
  ATLAS_OIDC_ISSUER:
  ATLAS_OIDC_CLIENT_ID:
  ATLAS_OIDC_CLIENT_SECRET:
  ATLAS_OIDC_CLIENT_AUTH:
  ATLAS_OIDC_FIRM:
  ATLAS_OIDC_TRUST_EMAIL:
  ATLAS_JWT_JWKS_URL:
  ATLAS_JWT_ISSUER:
  ATLAS_JWT_AUDIENCE:
  ATLAS_JWT_FIRM:
  ATLAS_JWT_TRUST_SUB:
  ATLAS_PLANNER:
  ATLAS_MODEL_URL:
  ATLAS_MODEL:
  ATLAS_MODEL_KEY:
  OPENROUTER_API_KEY:
  ATLAS_MODEL_SECONDS:
  ATLAS_MODEL_OUTPUT_TOKENS:
  ATLAS_WORDING:
  ATLAS_PRIVATE:
  ATLAS_BRAIN_URL:
  ATLAS_BRAIN_SECRET:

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
      <<: *settings
      DATABASE_URL: postgres://atlas_owner@postgres/atlas
      PGPASSWORD: ${ATLAS_OWNER_PASSWORD}
    depends_on:
      postgres: { condition: service_healthy }

  server:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    ports: ["127.0.0.1:4180:4180"]
    environment:
      <<: *settings
      DATABASE_URL: postgres://atlas_server@postgres/atlas
      PGPASSWORD: ${ATLAS_SERVER_PASSWORD}
    depends_on:
      operator: { condition: service_completed_successfully }

volumes:
  postgres:

# docs/hosting.md says what to put in deploy/.env.
name: dalmuti

services:
  game:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - "${LISTEN:-8012}:8012"
    environment:
      DATABASE_URL: postgres://dalmuti@database/dalmuti
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      PUBLIC_URL: ${PUBLIC_URL:?name the address that players will open}
      DALMUTI_METRICS: ${DALMUTI_METRICS:-closed}
      DALMUTI_METRICS_TOKEN:
      DALMUTI_PASSWORD:
      TRUST_PROXY:
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: dalmuti
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - tables:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "dalmuti"]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  tables:

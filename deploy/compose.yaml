# docs/hosting.md says what to put in deploy/.env.
name: dalmuti

# Raw, or Compose would take a password's $word for a variable and drop it.
x-settings: &settings
  - path: .env
    format: raw

services:
  game:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - "${LISTEN:-8012}:8012"
    env_file: *settings
    environment:
      DATABASE_URL: postgres://dalmuti@database/dalmuti
      PUBLIC_URL: ${PUBLIC_URL:?name the address that players will open}
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    env_file: *settings
    environment:
      POSTGRES_USER: dalmuti
    volumes:
      - tables:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "dalmuti"]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  tables:

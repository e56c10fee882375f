# Put POSTGRES_PASSWORD and your PUZZLEDAY_* settings in .env, then: docker compose up -d --build
# For HTTPS, see docs/deploy.md.
name: puzzleday

x-password: &password ${POSTGRES_PASSWORD:?Choose a POSTGRES_PASSWORD and put it in .env}

# Unlike Docker's default, it does not grow for ever.
x-logging: &logging
  driver: local

x-app: &app
  image: puzzleday:local
  pull_policy: never
  init: true
  logging: *logging
  env_file:
    - path: .env
      required: false
  environment:
    PUZZLEDAY_DATABASE_URL: postgresql://puzzleday@db/puzzleday
    PUZZLEDAY_BACKUP_DIR: /data/backups
    PUZZLEDAY_HOST: 0.0.0.0
    PUZZLEDAY_PORT: "8000"
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: *password
  volumes:
    - backups:/data/backups

x-role: &role
  <<: *app
  restart: unless-stopped
  depends_on:
    migrate:
      condition: service_completed_successfully

x-health: &health
  interval: 30s
  timeout: 15s
  start_period: 60s

services:
  db:
    image: postgres:15
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_USER: puzzleday
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the server answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=puzzleday]
      interval: 2s
      retries: 30

  migrate:
    <<: *app
    build: .
    pull_policy: build
    command: migrate
    depends_on:
      db:
        condition: service_healthy

  web:
    <<: *role
    command: web
    ports:
      - ${PUZZLEDAY_HOST:-127.0.0.1}:${PUZZLEDAY_PORT:-8000}:8000
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]

  scheduler:
    <<: *role
    command: scheduler
    healthcheck:
      <<: *health
      test: [CMD, puzzleday, healthcheck, scheduler]

  bot:
    <<: *role
    command: bot
    healthcheck:
      <<: *health
      test: [CMD, puzzleday, healthcheck, bot]

volumes:
  database:
  backups:

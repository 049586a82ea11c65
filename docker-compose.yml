# docker compose up -d --scale worker=4
# docker compose run --rm cli submit 1..18 --wait
#
# It needs POSTGRES_PASSWORD and REDIS_PASSWORD, in letters and digits. Set QUEENS_TOKEN too.
name: queens

x-queens: &queens
  build: .
  environment: &servers
    QUEENS_DATABASE_URL: postgres://queens:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/queens?sslmode=disable
    QUEENS_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: queens
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    ports: ["127.0.0.1:${POSTGRES_PORT:-5432}:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the temporary server of the first start does not answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=queens]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Redis only delivers, so it saves nothing. It must not evict.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    ports: ["127.0.0.1:${REDIS_PORT:-6379}:6379"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 30

  worker:
    <<: *queens
    restart: unless-stopped
    command: [worker, --listen, "127.0.0.1:9090"]
    environment:
      <<: *servers
      QUEENS_CONCURRENCY: ${QUEENS_CONCURRENCY:-}
      QUEENS_WEBHOOK_URL: ${QUEENS_WEBHOOK_URL:-}
      QUEENS_WEBHOOK_SECRET: ${QUEENS_WEBHOOK_SECRET:-}
      QUEENS_WEBHOOK_EVENTS: ${QUEENS_WEBHOOK_EVENTS:-}
    stop_grace_period: 15s
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/healthz"]
      interval: 10s

  web:
    <<: *queens
    restart: unless-stopped
    command: [serve, --listen, ":8080"]
    environment:
      <<: *servers
      QUEENS_TOKEN: ${QUEENS_TOKEN:-}
      QUEENS_READ_TOKEN: ${QUEENS_READ_TOKEN:-}
    ports: ["127.0.0.1:${WEB_PORT:-8080}:8080"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s

  cli:
    <<: *queens
    profiles: [cli]
    command: [status]

volumes:
  postgres:

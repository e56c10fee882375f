# HTTPS and the webhook. It goes on top of docker-compose.yml: see docs/deploy.md.

x-webhook: &webhook
  PUZZLEDAY_TELEGRAM_WEBHOOK: "true"

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    logging:
      driver: local
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      PUBLIC_URL: ${PUZZLEDAY_PUBLIC_URL:?Put an https:// address in PUZZLEDAY_PUBLIC_URL}
    command:
      - sh
      - -ec
      - |
        sh /deploy/fill-caddyfile "$$PUBLIC_URL" web 8000 >/etc/caddy/Caddyfile
        exec caddy run --config /etc/caddy/Caddyfile
    volumes:
      - ./deploy:/deploy:ro
      - certificates:/data

  web:
    ports: !reset []
    environment:
      <<: *webhook
      # Docker picks Caddy's address from these. No port is published, so nobody else connects.
      PUZZLEDAY_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  scheduler:
    # For `doctor`, which checks the webhook.
    environment: *webhook

  bot:
    environment: *webhook

volumes:
  certificates:

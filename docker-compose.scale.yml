# Several of each role behind one proxy. It goes on top of docker-compose.yml: see docs/scaling.md.

x-caddy: &caddy deploy/docker-compose.caddy.yml

services:
  proxy:
    extends: {file: *caddy, service: proxy}
    volumes:
      # Again, since `extends` looks for it beside the other file.
      - ./deploy:/deploy:ro

  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    logging:
      driver: local
    # It holds only counters that expire within minutes.
    command: [valkey-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-ttl]

  web:
    extends: {file: *caddy, service: web}
    scale: 2
    ports: !reset []
    environment:
      PUZZLEDAY_REDIS_URL: redis://valkey

  scheduler:
    extends: {file: *caddy, service: scheduler}
    scale: 2

  bot:
    extends: {file: *caddy, service: bot}
    scale: 2

# Any would do, but changing it would stop `docker compose up` in a club that runs already.
networks:
  default:
    ipam:
      config:
        - subnet: 172.30.77.0/24

volumes:
  certificates:

# Last Coin behind Caddy, which gets the https certificate. See docs/it/hosting.md.
#   LASTCOIN_DOMAIN=nim.school.example docker compose up --detach
services:
  lastcoin:
    build: .
    restart: unless-stopped
    environment:
      LASTCOIN_PUBLIC_URL: https://${LASTCOIN_DOMAIN:?set it to the name that points at this server}
    volumes:
      - lastcoin:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - lastcoin
    environment:
      LASTCOIN_DOMAIN: ${LASTCOIN_DOMAIN}
      LASTCOIN_UPSTREAM: lastcoin:8021
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

volumes:
  lastcoin:
  caddy:

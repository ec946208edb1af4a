# In this folder, put WHENFOLK_PUBLIC_ADDRESS=HOST in .env and run: docker compose up --detach. See docs/installing.md.
name: whenfolk
services:
  server:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      # The container's own address is of no use to anyone outside it.
      WHENFOLK_PUBLIC_ADDRESS: ${WHENFOLK_PUBLIC_ADDRESS:?set it to the address by which friends reach this machine}
    ports:
      - 7230:7230/udp
    volumes:
      - data:/data
    # Also in the image, but Podman's default image format leaves that one out.
    healthcheck:
      test: [CMD, whenfolk-server, ctl, health]
      interval: 30s
      timeout: 10s
      start_period: 30s
    restart: unless-stopped
    stop_grace_period: 90s # It saves every campaign first.
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:

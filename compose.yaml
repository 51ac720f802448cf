services:
  bot:
    build: .
    env_file: .env
    environment: # these win over .env, whose paths and addresses are the host's
      TRANSWORDLE_DB: /data/transwordle.db
      TRANSWORDLE_METRICS: 0.0.0.0:9464
    volumes:
      - data:/data
    ports:
      - 127.0.0.1:9464:9464
    restart: unless-stopped
    stop_grace_period: 10s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:

# Any Debian-like base with Python 3.11 or newer, venv and CA certificates will do.
ARG BASE=python:3.13-slim-bookworm

FROM ${BASE} AS build
RUN python3 -m venv /opt/transwordle
COPY . /source
RUN /opt/transwordle/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home --home-dir /data transwordle \
    && install -d -m 700 -o transwordle -g transwordle /data
COPY --from=build /opt/transwordle /opt/transwordle
ENV PATH=/opt/transwordle/bin:/usr/local/bin:/usr/bin:/bin \
    PYTHONUNBUFFERED=1 \
    TRANSWORDLE_DB=/data/transwordle.db \
    TRANSWORDLE_METRICS=0.0.0.0:9464
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python3", "-c", "import urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:9464/healthz', timeout=5)"]
# No shell in between, so that the bot itself gets the SIGTERM of a stop.
ENTRYPOINT ["transwordle"]

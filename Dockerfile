# For amd64 and arm64. PostgreSQL and the broker are Debian's, so a container needs no internet.
FROM debian:trixie-slim AS base
ENV LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive
# `serve` makes a cluster of its own.
RUN mkdir /etc/postgresql-common \
    && echo "create_main_cluster = false" > /etc/postgresql-common/createcluster.conf \
    && apt-get update \
    && apt-get install --yes --no-install-recommends -o Dpkg::Options::=--force-confold \
        ca-certificates postgresql-17 python3 tini tzdata valkey-server \
    && rm -rf /var/lib/apt/lists/*

FROM base AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && python3 -m venv /opt/uv \
    && /opt/uv/bin/pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md ./
COPY events events
COPY workers workers
COPY service service
RUN UV_PROJECT_ENVIRONMENT=/opt/casekeeper /opt/uv/bin/uv sync \
    --locked --no-dev --no-editable --no-cache --compile-bytecode --python /usr/bin/python3

FROM base
COPY --from=build /opt/casekeeper /opt/casekeeper
RUN useradd --uid 10001 --user-group --home-dir /data casekeeper \
    && install --directory --owner casekeeper --group casekeeper --mode 700 /data \
    && ln -s /opt/casekeeper/bin/casekeeper /usr/local/bin/casekeeper
# A line for each request would bury the link that signs in.
ENV CASEKEEPER_DATA=/data CASEKEEPER_CACHE=/data/cache CASEKEEPER_LOG_FORMAT=text
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m \
    CMD ["python3", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["tini", "--", "casekeeper"]
CMD ["serve", "--host", "0.0.0.0"]

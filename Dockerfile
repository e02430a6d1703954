FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked && mkdir /data

FROM debian:bookworm-slim
COPY --from=build /source/target/dist/lastcoin /usr/local/bin/lastcoin
COPY --from=build --chown=10001:10001 /data /data
USER 10001:10001
ENV LASTCOIN_DATA_DIR=/data LASTCOIN_NO_OPEN=1
VOLUME /data
EXPOSE 8021
HEALTHCHECK --interval=30s --timeout=5s CMD ["lastcoin", "health"]
ENTRYPOINT ["lastcoin"]

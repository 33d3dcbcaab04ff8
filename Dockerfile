# The full image has the compilers that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/assets assets
COPY --from=build /app/locales locales
COPY --from=build /app/migrations migrations
COPY deploy/docker-entrypoint.sh /usr/local/bin/gridremix
# A checkout made on Windows has its line endings, and no executable bit.
RUN sed -i 's/\r$//' /usr/local/bin/gridremix && chmod 755 /usr/local/bin/gridremix \
 && install -d -o node -g node /data
ENV GRIDREMIX_DATA=/data NODE_ENV=production
# These make glibc give freed memory back sooner.
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=65536
# From here, an env file's empty GRIDREMIX_DATA and its ./data are the volume too.
WORKDIR /
USER node
VOLUME /data
ENTRYPOINT ["gridremix"]
CMD ["bot"]

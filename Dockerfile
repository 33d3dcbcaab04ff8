# The full image has the compilers that better-sqlite3 needs where it has no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/assets assets
COPY --from=build /app/migrations migrations
RUN install -d -o node -g node /data
ENV GRIDREMIX_DATA=/data NODE_ENV=production
USER node
VOLUME /data
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["bot"]

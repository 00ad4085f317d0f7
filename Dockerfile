# Untested: no container engine has built or run this file.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/migrations migrations
COPY --from=build /app/evals evals
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production ATLAS_HOST=0.0.0.0 ATLAS_DATA=/data
VOLUME /data
EXPOSE 4180
# Not /readyz: it fails on a nearly full disk, when the only server of an embedded store still answers questions.
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4180/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/atlas.js"]
CMD ["serve"]

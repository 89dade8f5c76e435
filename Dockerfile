FROM node:20-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN npm run build && npm pack --pack-destination /tmp

FROM node:20-bookworm-slim
WORKDIR /opt/wordgrove
RUN --mount=from=pack,source=/tmp,target=/packed \
    npm install --no-audit --no-fund /packed/wordgrove-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data PATH=/opt/wordgrove/node_modules/.bin:$PATH
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=90s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["wordgrove", "start"]

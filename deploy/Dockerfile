# From the repository's root: docker build -f deploy/Dockerfile -t dalmuti .
FROM node:24-slim
WORKDIR /app
COPY . .
RUN npm run setup
RUN install -d -o node /data
USER node
ENV DALMUTI_DATA=/data
VOLUME /data
EXPOSE 8012
CMD ["node", "dist/cli/main.js", "serve"]

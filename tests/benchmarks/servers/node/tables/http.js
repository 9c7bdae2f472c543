// JSON over connections that are kept alive.

import http from "node:http";

const agent = new http.Agent({ keepAlive: true });

export const authorization = (token) => (token ? { authorization: `Bearer ${token}` } : {});

export function post(host, path, body, token) {
  const headers = { "content-type": "application/json", ...authorization(token) };
  return new Promise((resolve, reject) => {
    const request = http.request(`http://${host}${path}`, { method: "POST", agent, headers }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      response.statusCode < 300 ? resolve(JSON.parse(text)) : reject(new Error(`${path}: ${text}`));
    });
    request.on("error", reject).end(JSON.stringify(body));
  });
}

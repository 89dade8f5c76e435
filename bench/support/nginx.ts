import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/lib/server/package-root";
import { send, trustCertificate } from "./load";
import { atExit, freePort, scratchFolder, type Server, waitUntil } from "./processes";

/** Runs deploy/nginx.conf with only its ports and paths changed, and returns its address. */
export async function startNginx(servers: Server[]): Promise<string> {
  const folder = scratchFolder();
  const file = (name: string): string => path.join(folder, name);
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const output = ["-keyout", file("privkey.pem"), "-out", file("fullchain.pem")];
  execFileSync(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...output],
    { stdio: "ignore" },
  );
  trustCertificate(readFileSync(file("fullchain.pem")));

  const [plainPort, securePort] = [await freePort(), await freePort()];
  const hosts = servers.map(({ url }) => new URL(url).host);
  const site = readFileSync(packagePath("deploy", "nginx.conf"), "utf8")
    .replace(/127\.0\.0\.1:300(\d)/g, (_, number) => hosts[number - 1] ?? "")
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replace("listen 443", `listen 127.0.0.1:${securePort}`)
    .replaceAll(/\/etc\/ssl\/wordgrove|\/var\/log\/nginx/g, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${file(kind)};`,
  );
  writeFileSync(
    file("nginx.conf"),
    `daemon off; pid ${file("pid")}; events {} http { access_log off; ${temporary.join(" ")}\n${site} }`,
  );

  const nginx = spawn("nginx", ["-e", file("error.log"), "-c", file("nginx.conf")], {
    stdio: "inherit",
  });
  atExit(() => nginx.kill());
  const url = `https://127.0.0.1:${securePort}`;
  await waitUntil("nginx", async () => (await send(`${url}/api/health`)).status === 200, 20_000);
  return url;
}

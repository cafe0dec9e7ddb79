// Real nginx, serving one folder both at the root and under a sub-path.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { STRICT_POLICY, host } from "./host.js";
import { onPath, scratchFolder } from "./product.js";

export async function nginx(dist) {
  const [prefix, spare] = [scratchFolder(), await host({ "/": dist })];
  await spare.stop();
  const temporaries = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${prefix};`,
  );
  writeFileSync(
    join(prefix, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off; ${temporaries.join(" ")}
      server {
        listen ${new URL(spare.origin).host};
        root ${dist};
        add_header Content-Security-Policy "${STRICT_POLICY}" always;
        error_page 404 /404.html;
        location /deep/er/ { alias ${dist}/; }
      }
    }`,
  );
  const server = spawn(onPath("nginx"), ["-p", prefix, "-c", "nginx.conf", "-e", "error.log"]);
  const exited = once(server, "exit");
  for (let tries = 0; tries < 100 && !(await fetch(spare.origin).catch(() => undefined)); tries++)
    await setTimeout(50);
  return { origin: spare.origin, stop: () => (server.kill(), exited) };
}

// Serves dist/ on loopback, at $PORT.
import { replyWithFile, serve } from "./server.js";

const port = process.env.PORT?.trim() || "8080";
try {
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error("it is not a number from 0 to 65535");
  const { origin } = await serve((path) => replyWithFile("dist", path), Number(port));
  console.log(`Play at ${origin}/ (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Can't serve on port ${port}: ${error instanceof Error ? error.message : error}. Choose another, as in PORT=8081 scripts/serve`);
  process.exitCode = 1;
}

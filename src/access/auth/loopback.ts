export const isLoopback = (host: string): boolean => /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d{1,3}){3})$/i.test(host);

/**
 * Whether a request began on this machine. The peer's address is not enough: a proxy or a tunnel is a local peer too,
 * and so is a browser whose page has pointed its own name at 127.0.0.1.
 */
export function isLocalRequest(request: Request, remoteAddress = ""): boolean {
  const isForwarded = ["forwarded", "x-forwarded-for", "x-real-ip", "via"].some((name) => request.headers.has(name));
  return isLoopback(remoteAddress) && isLoopback(new URL(request.url).hostname) && !isForwarded;
}

// A developer's own database or model key must never be what a test talks to.
for (const name of Object.keys(process.env)) {
  if (/^(ATLAS_(?!TEST_)|DATABASE_URL$|OPENROUTER_API_KEY$)/.test(name)) delete process.env[name];
}

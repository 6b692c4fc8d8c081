// node provider.mjs FOLDER PORT RETURN_ADDRESS: oidc-provider, from FOLDER/node_modules, on loopback.
// Any name signs in. One such as "faulty-aud" is given an ID token with that part wrong.
/* global process, Buffer */
import { generateKeyPairSync, sign } from "node:crypto";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder, port, returnAddress] = process.argv.slice(2);
const { default: Provider } = await import(pathToFileURL(createRequire(`${folder}/`).resolve("oidc-provider")));
const newKey = () => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
const [key, issuer] = [newKey(), `http://127.0.0.1:${port}`];
const FORM = `<!doctype html><link rel="icon" href="data:,">
  <form method="post"><label>User <input name="user"></label><button>Log in</button></form>`;
const FAULTS = { iss: "http://127.0.0.1/other", aud: "another-client", exp: 1, nonce: "another-nonce" };

const provider = new Provider(issuer, {
  clients: [{ client_id: "whist", client_secret: "the-clients-secret", redirect_uris: [returnAddress] }],
  jwks: { keys: [key.export({ format: "jwk" })] },
  cookies: { keys: ["for-tests"] },
  pkce: { required: () => true },
  features: { devInteractions: { enabled: false } },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
});

async function logIn({ req, res }) {
  const accountId = new URLSearchParams(await text(req)).get("user");
  if (!accountId) return provider.interactionResult(req, res, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: "whist" });
  grant.addOIDCScope("openid");
  return provider.interactionResult(req, res, { login: { accountId }, consent: { grantId: await grant.save() } });
}

function withFault(token) {
  const [header, claims] = token.split(".", 2).map((part) => JSON.parse(Buffer.from(part, "base64url")));
  const fault = claims.sub.split("faulty-")[1];
  if (!fault) return token;
  if (fault in FAULTS) claims[fault] = FAULTS[fault];
  if (fault === "alg") header.alg = "none";
  const signed = [header, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  const signature = sign("sha256", Buffer.from(signed), fault === "signature" ? newKey() : key);
  return `${signed}.${fault === "alg" ? "" : signature.toString("base64url")}`;
}

provider.use(async (context, next) => {
  if (!context.path.startsWith("/interaction/")) {
    await next();
    if (context.body?.id_token) context.body.id_token = withFault(context.body.id_token);
  } else if (context.method === "GET") {
    context.body = FORM;
  } else {
    context.status = 303;
    context.redirect(await logIn(context));
  }
});
provider.listen(Number(port), "127.0.0.1", () => console.log(`The provider is at ${issuer}/`));

import { expect, test } from "vitest";
import { addCustomStats, withoutHiddenStats } from "../../src/result/custom-stats.ts";
import { credentialsIn } from "../../src/secrets/names.ts";
import { withoutOldSecrets } from "../../src/secrets/rotation.ts";

const shown = (diff) => withoutOldSecrets(diff, (line) => line);

test.each([
  "password = <two words>",
  "db_password=<admin>",
  "# old_passwd: <x1y2>",
  "export PGPASSWORD='<a b>'",
  '  "clientSecret": "<abc\\"d>",',
  "$db_pass = '<x1y2>';",
  "define('DB_PASSWORD', '<x1y2>');",
  "  'token' => '<x1y2>',",
  "requirepass <foobared>",
  "username admin secret <5 $1$x1y2>",
  "ExecStart=/bin/app --api-key=<x1y2>",
  "SECRET_KEY_BASE=<0f3a9c>",
  "password_for_backup: <x1y2>",
  "Authorization: <Bearer x1y2>",
  "url: db://app:<p@ss>@db/app",
  "url: db://app:<a/b>@db/app",
  "remote = https://<ghp_0123456789abcdef>@git/a.git",
  '{"password": "<a1", "token": "b2>"}',
  "secret = </aB3x/9fK2>",
  "github_pat: <x1y2>",
])("a diff hides the marked part of %s", (line) => {
  for (const sign of "-+ ")
    expect(shown(sign + line.replace(/<(.*)>/, "$1"))).toBe(sign + line.replace(/<(.*)>/, "***"));
});

test("a diff hides an element's text, a named value, a private key and a YAML block", () => {
  expect(shown("-<password>x1y2</password>")).toBe("-<password>***</password>");
  expect(shown("-token: |\n-  one\n-  two\n-name: app")).toBe("-token: |\n-  ***\n-  ***\n-name: app");
  expect(shown('-<p name="password" value="x1y2"/>')).toBe('-<p name="password" value="***"/>');
  const variables = (old, now) =>
    ` - name: DB_PASSWORD\n-  value: ${old}\n+  value: ${now}\n - name: PORT\n   value: 5432`;
  expect(shown(variables("x1y2", "y2z3"))).toBe(variables("***", "***"));
  const key = (body) => `------BEGIN RSA PRIVATE KEY-----\n-${body}\n------END RSA PRIVATE KEY-----\n-after`;
  expect(shown(key("MIIE"))).toBe(key("***"));
});

test.each([
  "PasswordAuthentication no",
  "PermitRootLogin prohibit-password",
  "%sudo ALL=(ALL) NOPASSWD: ALL",
  "proxy_pass http://backend:8080;",
  "fastcgi_pass unix:/run/php.sock;",
  "server_tokens off;",
  "PASS_MAX_DAYS 99999",
  "passwd: files systemd",
  "max_tokens: 100000",
  "secrets_backend = consul",
  "password_encryption = scram-sha-256",
  "password requisite pam_deny.so",
  "password_file = secrets.txt",
  "secretName: db-login",
  "private_key = /etc/ssl/private/site.key",
  "password = $DB_PASSWORD",
  "password =",
  "# Change the password often",
  "src = ssh://a-long-name-of-a-user@git:2222/a@b",
  "url = http://host:8080/a@b",
])("a diff shows %s", (line) => {
  expect(shown(`-${line}`)).toBe(`-${line}`);
});

test("a URL's login is found as written and decoded, and a token in the user's place too", () => {
  expect(credentialsIn("https://ci:a%2Fb@h https://0123456789abcdef:@h git@h:a")).toEqual([
    "a%2Fb",
    "a/b",
    "0123456789abcdef",
    "0123456789abcdef",
  ]);
});

test("a file keeps no hidden value or name, and a sum with a lost part is lost", () => {
  const stats = (run, hidden) => ({ run, hosts: { a: run }, aggregated: Object.keys(run), ownShare: run, hidden });
  const kept = withoutHiddenStats(
    stats({ sum: 123456, "for-x1y2": 1, open: 2 }, { sum: "sum", "for-x1y2": "for-***" }),
  );
  expect(kept).toEqual(stats({ sum: "***", "for-***": "***", open: 2 }, { sum: "sum", "for-***": "for-***" }));
  expect(addCustomStats(kept, stats({ sum: 1, open: 1 }, {})).run).toMatchObject({ sum: "***", open: 3 });
});

package text

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestCredentialsAreRemoved(t *testing.T) {
	for _, form := range []string{
		"dial https://admin:@@@db.test/x: refused", "clone https://x:a/@@@git.test", "mount //user:@@@server/share", "root:@@@tcp(db:3306)/x",
		`Get "https://blob.test/sha256/ab?X-Amz-Algorithm=AWS4&X-Amz-Signature=@@": EOF`, `Get "https://cdn.test/data?ns=a&verify=@@": EOF`,
		`config {"user":"a","password":"@@"}`, `config {\"apiToken\": \"@@\"}`, `{'client_secret': '@@'}`, `{"auth":"@@"}`,
		"options map[secretKey:@@ user:a]", "{User:a Password:@@}", `Config{Password:"a b @@"}`,
		"login --password @@ --user a", "login --access-token=@@", "-o user=a,password=ab,@@,vers=3.0", "-o name=admin,key=@@",
		"AWS_SECRET_ACCESS_KEY=@@", "AccountName=a;AccountKey=@@;", "password: @@", "token: @@", "Authorization: Bearer @@", "Authorization: Basic @@",
		"got eyJhbGciOiJIUzI1NiJ9.@@.sig", "-----BEGIN RSA PRIVATE KEY-----\n@@\n-----END RSA PRIVATE KEY-----", `password="never closed @@`,
	} {
		const secret = "hunter2Xq"
		if got := Message("failed: "+strings.Replace(form, "@@", secret, 1), ""); strings.Contains(got, secret) || !strings.HasPrefix(got, "failed: ") {
			t.Errorf("%s: got %s", form, got)
		}
	}
}

func TestOrdinaryErrorsStayWhole(t *testing.T) {
	for _, text := range []string{
		`container "main" needs key "DB_PASSWORD" of Secret "db", which has no such key`,
		"references non-existent secret key: API_TOKEN",
		`needs image "registry.test:5000/external-secrets/token:v1@sha256:ab12", which the registry does not have`,
		"failed to fetch oauth token: unexpected status: 403 Forbidden",
		"unable to retrieve auth token: invalid username/password: unauthorized",
		"Requesting bearer token: invalid status code, no basic auth credentials",
		`Head "https://mirror.test:5000/v2/app/manifests/1?ns=docker.io": dial tcp`,
		"https://registry.test:5000/v2/app@sha256:ab12",
		`it does not tolerate taint "key=value:NoSchedule"`,
		"topology spread (key=topology.kubernetes.io/zone)",
		"SecretNotFound: secret not found",
		"no access to arn:aws:secretsmanager:eu-west-1:1:secret:prod/db-Ab1",
	} {
		if got := Message(text, ""); got != text {
			t.Errorf("\n got %s\nwant %s", got, text)
		}
	}
}

func TestAnyTextBecomesOneBoundedLine(t *testing.T) {
	parts := []string{"\x1b[2J", "\n", "\u202e", "\xff", "界", `"`, `\`, "password", "=", ":", " ", "://", "?", "@", "--", strings.Repeat("a", 700)}
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var text strings.Builder
		for range random.IntN(60) {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		got := Message(text.String(), " (twice)")
		if len(got) > api.MaxMessageBytes || !utf8.ValidString(got) || !strings.HasSuffix(got, " (twice)") || strings.ContainsFunc(got, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Fatalf("seed %d: got %q", seed, got)
		}
	}
}

func TestLastLines(t *testing.T) {
	const output = "early\npanic: \x1b[31mno\r\n\tat main.go\n-----BEGIN PRIVATE KEY-----\nMIIE\n-----END PRIVATE KEY-----\n\n"
	if got := strings.Join(LastLines(output, 3), "|"); got != `panic: \x1b[31mno|    at main.go|...` {
		t.Errorf("got %q", got)
	}
}

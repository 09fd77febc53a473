package text

import (
	"regexp"
	"strings"
)

const hidden = "..."

var (
	privateKey = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*-----|$)`)
	// knownToken is a JWT, or a token of AWS, GitHub, GitLab or Vault.
	knownToken = regexp.MustCompile(`\b(?:eyJ[\w-]{8,}(?:\.[\w-]*){1,2}|(?:AKIA|ASIA)[A-Z0-9]{16}|(?:gh[pousr]_|github_pat_|glpat-|hv[sb]\.)[\w-]{16,})`)
	// A password in a URL may hold a slash or an @, though it should not.
	urlLogin = regexp.MustCompile(`(//)(?:[^\s/:@"']*:(?:[^\s/"']*|[^\s\d"'][^\s"']*|\d+[^\s\d/"'][^\s"']*)|[\w-]{16,})@`)
	dsnLogin = regexp.MustCompile(`(\w:)\S+(@(?:tcp|unix)\()`)
	urlQuery = regexp.MustCompile(`(://[^\s?"']+\?)([^\s"']*[^\s"'\\:,.)\]])`)
	// harmlessParameter is one that a registry or the API server takes. Any other may sign the URL.
	harmlessParameter = regexp.MustCompile(`^(?:ns|scope|service|api-version|timeout\w*|limit|watch|allowWatchBookmarks|resourceVersion|(?:field|label)Selector)=`)

	authScheme = regexp.MustCompile(`(?i)\b((?:Bearer|Basic) )([\w.~+/=-]+)`)
	// setting finds a name that suggests a credential, and what parts it from its value.
	setting = regexp.MustCompile(`(?i)(^|[^\w.-])([\w.-]*?(?:(pass(?:word|wd|phrase)?|pwd)|secret|token|key|credentials?|sig(?:nature)?|auth(?:orization)?)(?:[_-]?id)?)(\\*["']? ?[=:] ?| )`)
	quoted  = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*(?:"|$)|'[^']*(?:'|$)|\\+".*?(?:\\+"|$))`)
	// A password may hold a comma or a bracket, so a value ends only at a space.
	unquoted = regexp.MustCompile(`^\S+`)
	// word is how an error's own prose goes on, or a label's name.
	word = regexp.MustCompile(`^\[?(?:[A-Za-z][a-z]*|[a-z./-]+|\d{1,3}|(?:[a-z0-9-]+\.)+(?:io|sh|com)/[\w.-]+)[:,;.)"]*$`)
)

// WithoutCredentials hides what looks like a password, a token or a URL's signature. It goes by the name in front of
// a value, or by a few well-known formats, so it cannot find a credential that stands alone in a sentence.
func WithoutCredentials(text string) string {
	text = privateKey.ReplaceAllString(text, hidden)
	text = knownToken.ReplaceAllString(text, hidden)
	text = urlLogin.ReplaceAllString(text, "${1}"+hidden+"@")
	text = dsnLogin.ReplaceAllString(text, "${1}"+hidden+"$2")
	text = urlQuery.ReplaceAllStringFunc(text, withoutSignature)
	text = authScheme.ReplaceAllStringFunc(text, func(match string) string {
		if scheme, value, _ := strings.Cut(match, " "); !word.MatchString(value) && !strings.HasSuffix(value, "realm=") {
			return scheme + " " + hidden
		}
		return match
	})
	return withoutSettings(text)
}

// withoutSignature cuts a URL's query at the first parameter that is not known to be harmless.
func withoutSignature(url string) string {
	path, query, _ := strings.Cut(url, "?")
	parameters := strings.Split(query, "&")
	for i, parameter := range parameters {
		if !harmlessParameter.MatchString(parameter) {
			return path + "?" + strings.Join(append(parameters[:i], hidden), "&")
		}
	}
	return url
}

// withoutSettings covers name=value, a flag, a field of JSON or YAML, and an entry of a Go map or struct.
func withoutSettings(text string) string {
	var out strings.Builder
	for {
		at := setting.FindStringSubmatchIndex(text)
		if at == nil {
			return out.String() + text
		}
		found := namedValue{before: text[at[2]:at[3]], name: text[at[4]:at[5]], isPassword: at[6] >= 0, separator: text[at[8]:at[9]]}
		out.WriteString(text[:at[1]])
		text = text[at[1]:]
		// Its start is enough to tell by. To read each value to its end could take time in proportion to the square of the text.
		const enough = 200
		if found.value = valueAt(text[:min(len(text), enough)]); found.value != "" && found.isCredential() {
			out.WriteString(hidden)
			text = text[len(valueAt(text)):]
		}
	}
}

func valueAt(text string) string {
	if value := quoted.FindString(text); value != "" {
		return value
	}
	return unquoted.FindString(text)
}

// namedValue is a name that suggests a credential, with the character before it and the value after it.
type namedValue struct {
	before, name, separator, value string
	isPassword                     bool
}

// isCredential tells a setting from a sentence such as "failed to fetch token: unexpected status".
func (n namedValue) isCredential() bool {
	isWord, name := word.MatchString(n.value), strings.ToLower(n.name)
	switch {
	case n.separator == " ":
		return strings.HasPrefix(name, "-") && !strings.HasPrefix(n.value, "-")
	case name == "key" || name == "topologykey":
		// Labels, taints and Secrets have keys too, which their errors name.
		return !word.MatchString(strings.ToLower(strings.Trim(n.value, `"'`))) && n.separator != ": " && !strings.Contains(n.value, ":No")
	case strings.Contains(n.separator, "=") || strings.ContainsAny(n.separator, `"'`):
		return true
	case n.separator == ":":
		// After a quote or a slash it is an image's name and tag, and after a colon it is part of an ARN.
		return !strings.ContainsAny(n.before, `"/:`)
	case n.isPassword:
		return n.before != "/" || !isWord
	}
	return !isWord
}

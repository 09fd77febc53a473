package policy

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
)

// Within a version of the policy file, fields are only added.
const (
	fileAPIVersion = "controller.podstartup.io/v1alpha1"
	fileKind       = "JobPolicy"
)

type policyFile struct {
	APIVersion string      `yaml:"apiVersion"`
	Kind       string      `yaml:"kind"`
	Contact    string      `yaml:"contact"`
	Budget     fileBudget  `yaml:"budget"`
	Cluster    fileCluster `yaml:"cluster"`
	Rules      []fileRule  `yaml:"rules"`
}

type fileBudget struct {
	Causes *int   `yaml:"causes"`
	Per    string `yaml:"per"`
}

type fileRule struct {
	Name    string    `yaml:"name"`
	Match   fileMatch `yaml:"match"`
	Wait    string    `yaml:"wait"`
	MaxWait string    `yaml:"maxWait"`
	Action  Action    `yaml:"action"`
	DryRun  bool      `yaml:"dryRun"`
	Gang    bool      `yaml:"gang"`
}

type fileMatch struct {
	Classes           []api.Class  `yaml:"classes"`
	Reasons           []api.Reason `yaml:"reasons"`
	Namespaces        []string     `yaml:"namespaces"`
	Selector          string       `yaml:"selector"`
	NamespaceSelector string       `yaml:"namespaceSelector"`
	OwnerKinds        []string     `yaml:"ownerKinds"`
	Inferred          bool         `yaml:"inferred"`
}

// Load takes the rules and the other fields of a policy file. Set the
// flags' fields first: a rule that could never match with them is an error. An error changes nothing.
func (p *Policy) Load(text []byte) error {
	file, err := decodePolicy(text)
	if err != nil {
		return printable(withHint(err, text))
	}
	errs := slices.Concat(oneOf(field.NewPath("apiVersion"), file.APIVersion, fileAPIVersion), oneOf(field.NewPath("kind"), file.Kind, fileKind))
	budget, budgetErrs := file.Budget.parse(field.NewPath("budget"))
	cluster, clusterErrs := file.Cluster.parse(field.NewPath("cluster"))
	contact, contactErrs := parseContact(field.NewPath("contact"), file.Contact)
	errs = slices.Concat(errs, contactErrs, budgetErrs, clusterErrs)
	path := field.NewPath("rules")
	if len(file.Rules) == 0 {
		errs = append(errs, field.Required(path, ""))
	}
	var rules []Rule
	broken, namesOwners := false, slices.ContainsFunc(file.Rules, func(r fileRule) bool { return len(r.Match.OwnerKinds) > 0 })
	for i, entry := range file.Rules {
		rule, faults := entry.parse(path.Index(i))
		if slices.ContainsFunc(rules, func(other Rule) bool { return other.Name == rule.Name }) {
			faults = append(faults, field.Duplicate(path.Index(i).Child("name"), rule.Name))
		}
		// What a broken rule would have matched is unknown.
		if errs, broken = append(errs, faults...), broken || len(faults) > 0; !broken {
			errs = append(errs, p.checkReach(path.Index(i), &rule, rules, namesOwners)...)
		}
		rules = append(rules, rule)
	}
	if len(errs) > 0 {
		return printable(errors.Join(errs.ToAggregate().Errors()...))
	}
	p.Rules, p.Budget, p.Cluster, p.Contact = rules, budget, cluster, contact
	p.Source, p.ID, p.Refused = text, idOf(text), false
	return nil
}

// parseContact makes one line of it, since it goes into an event.
func parseContact(path *field.Path, written string) (string, field.ErrorList) {
	contact := strings.Join(strings.Fields(written), " ")
	switch {
	case len(contact) > api.MaxContactBytes:
		return "", field.ErrorList{field.TooLong(path, "", api.MaxContactBytes)}
	case text.Printable(contact) != contact:
		return "", field.ErrorList{field.Invalid(path, contact, "has a character that cannot be printed")}
	}
	return contact, nil
}

func (f fileBudget) parse(path *field.Path) (_ Budget, errs field.ErrorList) {
	budget := Default().Budget
	if budget.Causes = ptr.Deref(f.Causes, budget.Causes); budget.Causes < 1 {
		errs = append(errs, field.Invalid(path.Child("causes"), budget.Causes, "must be at least 1; to end nothing, use a dry run"))
	}
	if f.Per != "" {
		var err error
		if budget.Per, err = time.ParseDuration(f.Per); err != nil || budget.Per <= 0 {
			errs = append(errs, field.Invalid(path.Child("per"), f.Per, "is not a duration above zero, such as 10m or 1h"))
		}
	}
	return budget, errs
}

func printable(err error) error {
	lines := strings.Split(err.Error(), "\n")
	for i := range lines {
		lines[i] = text.Printable(lines[i])
	}
	return errors.New(strings.Join(lines, "\n"))
}

func decodePolicy(text []byte) (file policyFile, _ error) {
	strict, loose := yaml.NewDecoder(bytes.NewReader(text)), yaml.NewDecoder(bytes.NewReader(text))
	strict.KnownFields(true)
	for found := false; ; {
		var document yaml.Node
		if err := loose.Decode(&document); errors.Is(err, io.EOF) && found {
			return file, nil
		} else if errors.Is(err, io.EOF) {
			return file, errors.New("it is empty")
		} else if err != nil {
			return file, err
		}
		// Tools leave empty documents around the real one.
		root := document.Content[0]
		if found && !isBlank(root) {
			return file, fmt.Errorf("line %d: a second document; put all rules in one", root.Line)
		}
		if err := errors.Join(strict.Decode(&file), checkNoBlanks(root)); err != nil {
			return file, err
		}
		found = found || !isBlank(root)
	}
}

func isBlank(node *yaml.Node) bool {
	return node.Tag == "!!null" || len(node.Content) == 0 && strings.TrimSpace(node.Value) == ""
}

// checkNoBlanks keeps a list that was commented out, or a template's unset variable, from making a rule match everything.
func checkNoBlanks(node *yaml.Node) (err error) {
	for i, child := range node.Content {
		switch {
		case !isBlank(child):
			err = errors.Join(err, checkNoBlanks(child))
		case node.Kind == yaml.MappingNode && i%2 == 1:
			err = errors.Join(err, fmt.Errorf("line %d: field %s is empty; give it a value or leave it out", node.Content[i-1].Line, node.Content[i-1].Value))
		default:
			err = errors.Join(err, fmt.Errorf("line %d: an entry is empty", child.Line))
		}
	}
	return err
}

func oneOf[T ~string](path *field.Path, value T, known ...T) field.ErrorList {
	switch {
	case slices.Contains(known, value):
		return nil
	case value == "":
		return field.ErrorList{field.Required(path, fmt.Sprintf("one of %v", known))}
	}
	return field.ErrorList{field.NotSupported(path, string(value), known)}
}

func (f *fileRule) parse(path *field.Path) (Rule, field.ErrorList) {
	m, match := &f.Match, path.Child("match")
	rule := Rule{Name: cmp.Or(f.Name, path.String()), Classes: m.Classes, Reasons: m.Reasons, Namespaces: m.Namespaces, Inferred: m.Inferred, Action: f.Action, Gang: f.Gang, DryRun: f.DryRun}
	errs := oneOf(path.Child("action"), f.Action, FailJob, FailPod, Retry, Keep)
	invalid := func(path *field.Path, value, cause string) { errs = append(errs, field.Invalid(path, value, cause)) }

	if f.Name != "" && len(validation.IsDNS1123Label(f.Name)) > 0 {
		invalid(path.Child("name"), f.Name, "use at most 63 lower-case letters, digits and hyphens")
	}
	duration := func(name, text string) time.Duration {
		d, err := time.ParseDuration(text)
		switch {
		case err != nil:
			invalid(path.Child(name), text, "is not a duration such as 0s, 90s or 1h30m")
		case d < 0:
			invalid(path.Child(name), text, "is negative")
		case f.Action == Keep:
			invalid(path.Child(name), text, "a Keep rule never acts, so it has no wait")
		}
		return d
	}
	if f.Wait != "" {
		rule.Wait = new(duration("wait", f.Wait))
	}
	if f.MaxWait != "" {
		if rule.MaxWait = duration("maxWait", f.MaxWait); rule.Wait != nil && rule.MaxWait > 0 && rule.MaxWait < *rule.Wait {
			invalid(path.Child("maxWait"), f.MaxWait, "is less than wait")
		}
	}
	if f.Gang && f.Action == Keep {
		invalid(path.Child("gang"), "true", "a Keep rule never acts, so it ends no gang")
	}
	if f.DryRun && f.Action == Keep {
		invalid(path.Child("dryRun"), "true", "a Keep rule never acts, so it has no dry run")
	}
	selector := func(name, text string) labels.Selector {
		if text == "" {
			return nil
		}
		parsed, err := labels.Parse(text)
		if err != nil {
			invalid(match.Child(name), text, err.Error())
		}
		return parsed
	}
	rule.Selector, rule.NamespaceSelector = selector("selector", m.Selector), selector("namespaceSelector", m.NamespaceSelector)
	for i, name := range m.OwnerKinds {
		kind, err := ParseOwnerKind(name)
		if rule.OwnerKinds = append(rule.OwnerKinds, kind); err != nil {
			invalid(match.Child("ownerKinds").Index(i), name, err.Error())
		}
	}
	for i, name := range m.Namespaces {
		if len(validation.IsDNS1123Label(name)) > 0 {
			invalid(match.Child("namespaces").Index(i), name, "is not a namespace name")
		}
	}
	for i, class := range m.Classes {
		if at := match.Child("classes").Index(i); class == api.Transient {
			invalid(at, string(class), neverTransient)
		} else {
			errs = append(errs, oneOf(at, class, api.Terminal, api.Blocked)...)
		}
	}
	for i, reason := range m.Reasons {
		at := match.Child("reasons").Index(i)
		if instead, isWaiting := waitingReasons[reason]; isWaiting {
			invalid(at, string(reason), "is a container's waiting reason, which has many causes; write "+instead)
		} else if _, known := api.Lookup(reason); !known {
			errs = append(errs, oneOf(at, reason, Reasons...)...)
		} else if cause := rule.cannotMatch(reason); cause != "" {
			invalid(at, string(reason), cause)
		}
	}
	return rule, errs
}

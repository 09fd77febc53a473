// Command kubectl-why is a kubectl plugin that says why a pod or workload is not running.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // The kubeconfigs that kubectl accepts.
	"k8s.io/klog/v2"
	"k8s.io/klog/v2/textlogger"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/internal/version"
	"github.com/podstartup/podstartup/internal/why"
)

const long = `Explain why a pod or workload is not running, as when it is stuck in Pending, ContainerCreating,
ImagePullBackOff or CrashLoopBackOff. It prints the cause and the fix, and changes nothing.

It exits with 0 if everything is fine, with 3 if waiting may be enough, with 4 if someone has to act,
and with 1 on an error.`

const examples = `  # Everything in the namespace that is not running
  kubectl why

  # One workload, Service, claim or node, with next steps
  kubectl why deploy/web
  kubectl why svc/web

  # In a deploy script: return once it runs, or as soon as waiting cannot help
  kubectl why deploy/web --wait 5m

  # The same for everything that was just applied, or for a Helm release
  kubectl why -f manifests/ --wait 10m --logs
  helm get manifest shop | kubectl why -f - --wait 10m

  # Return once a Job has completed, or as soon as it has failed or cannot start
  kubectl why job/migrate --for=complete --wait 30m

  # From saved output or a support bundle, with no cluster
  kubectl get all,events -o yaml > dump.yaml
  kubectl why -f dump.yaml
  kubectl why -f support-bundle.tar.gz`

func main() {
	args := os.Args[1:]
	// kubectl completes a plugin's arguments by running a program of this name.
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl_complete-") {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	os.Exit(run(args, genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}))
}

func run(args []string, streams genericiooptions.IOStreams) int {
	o := &why.Options{IOStreams: streams, Config: genericclioptions.NewConfigFlags(true)}
	code, verbosity := why.ExitFine, 0
	cmd := &cobra.Command{
		Use:               "why [TYPE[/NAME] | TYPE NAME...]",
		Long:              long,
		Example:           examples,
		Version:           version.String(),
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl why"},
		Args:              cobra.ArbitraryArgs,
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			return o.CompleteArgs(cmd.Context(), args, typed), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			setVerbosity(verbosity, streams.ErrOut)
			code, err = o.Run(cmd.Context(), args)
			return err
		},
	}
	addFlags(cmd, o)
	cmd.Flags().IntVarP(&verbosity, "v", "v", 0, "Log level, as for kubectl: 6 shows each request")
	setVerbosity(0, streams.ErrOut)
	cmd.SetArgs(args)
	cmd.SetOut(streams.Out)
	cmd.SetErr(streams.ErrOut)
	if err := cmd.Execute(); err != nil {
		_, _ = fmt.Fprintln(streams.ErrOut, "error:", why.ErrorLine(err))
		return why.ExitError
	}
	return code
}

func setVerbosity(level int, out io.Writer) {
	// Higher levels show the bodies of responses, which hold what programs have written.
	const highest = 7
	// client-go logs the errors that it also returns.
	logger := logr.Discard()
	if level > 0 {
		logger = textlogger.NewLogger(textlogger.NewConfig(textlogger.Verbosity(min(level, highest)), textlogger.Output(text.Writer{Out: out})))
	}
	klog.SetLoggerWithOptions(logger, klog.ContextualLogger(true))
	// client-go asks klog's own level whether to log requests. Any number is valid.
	_ = new(klog.Level).Set(strconv.Itoa(min(level, highest)))
}

func addFlags(cmd *cobra.Command, o *why.Options) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVarP(&o.AllNamespaces, "all-namespaces", "A", false, "Look in every namespace")
	flags.StringVarP(&o.Selector, "selector", "l", "", "Only workloads that match this label query, or that own a pod that does")
	flags.StringArrayVarP(&o.Files, "filename", "f", nil, "A file, a folder, or - for standard input; may be repeated. The objects of manifests are looked up in the cluster. Saved output or a support bundle is read instead of a cluster")
	flags.StringVarP(&o.Kustomize, "kustomize", "k", "", "Look up the objects of this kustomization folder in the cluster")
	flags.BoolVarP(&o.Recursive, "recursive", "R", false, "Also read the manifests in the folders below those of --filename")
	flags.BoolVar(&o.Logs, "logs", false, "Add the end of the failing container's log, and its termination message. Those can hold secrets")
	flags.StringVarP(&o.Output, "output", "o", "", "Output format: json, yaml, or wide for the next steps of every workload")
	flags.BoolVarP(&o.Watch, "watch", "w", false, "Keep running, and print each change")
	flags.DurationVar(&o.Wait, "wait", 0, "Wait up to this long for the verdict to be Fine, or for a cause that needs action")
	flags.DurationVar(&o.Grace, "grace", why.DefaultGrace, "With --wait, how long to put up with a missing Secret, a crash or another problem that may still pass")
	flags.StringVar(&o.For, "for", why.Goals[0], "Whether Jobs and pods must be ready or complete to count as Fine")
	flags.Bool("version", false, "Print the version") // Without cobra's -v.
	o.Config.AddFlags(flags)

	complete := func(flag string, offer func(context.Context, string) []string) {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			return offer(cmd.Context(), typed), cobra.ShellCompDirectiveNoFileComp
		}))
	}
	complete("namespace", o.CompleteNamespaces)
	complete("context", o.CompleteContexts)
	complete("for", func(context.Context, string) []string { return why.Goals })
	complete("output", func(context.Context, string) []string { return why.OutputFormats })
}

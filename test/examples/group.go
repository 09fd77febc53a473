package examples

import "slices"

// Group is a set of examples under a heading.
type Group struct {
	Title    string
	Examples []*Example
}

// Groups sorts examples under the headings that the demo and the docs share. It leaves out empty groups.
func Groups(all []*Example) []Group {
	const proposal, sets, never, noPod, whyOnly, jobs = 0, 1, 2, 3, 4, 5
	groups := []Group{
		proposal: {Title: "The proposal's nine"},
		sets:     {Title: "More that make the condition True"},
		never:    {Title: "Never make the condition True"},
		noPod:    {Title: "No pod exists"},
		whyOnly:  {Title: "For kubectl why alone"},
		jobs:     {Title: "Jobs"},
	}
	for _, example := range all {
		index := sets
		switch expect := example.Expect; {
		case expect.Job != nil:
			index = jobs
		case expect.Proposal:
			index = proposal
		case expect.WhyOnly:
			index = whyOnly
		case expect.NoPod:
			index = noPod
		case expect.FailedToStartup.Never:
			index = never
		}
		groups[index].Examples = append(groups[index].Examples, example)
	}
	return slices.DeleteFunc(groups, func(g Group) bool { return len(g.Examples) == 0 })
}

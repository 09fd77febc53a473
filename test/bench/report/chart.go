package report

import (
	"fmt"
	"html"
	"strings"
)

// chart draws groups of horizontal bars: the median, with a line from the lowest to the highest value.
type chart struct {
	title  string
	series []string
	format unit
	groups []group
}

// group has a bar for each series.
type group struct {
	label string
	bars  []Stats
}

func (c *chart) add(label string, bars ...Stats) { c.groups = append(c.groups, group{label, bars}) }

// The layout, in pixels.
const (
	chartWidth = 720
	margin     = 12
	barsLeft   = 220
	barsWidth  = 420
	barsTop    = 56
	barPitch   = 18
	legendStep = 150
)

// colours can be told apart with any common colour blindness.
var colours = [...]string{"#e69f00", "#0072b2", "#009e73"}

func (c *chart) svg() string {
	var longest float64
	for _, g := range c.groups {
		for _, bar := range g.bars {
			longest = max(longest, bar.Max)
		}
	}
	length := func(value float64) int {
		if value <= 0 {
			return 0
		}
		return max(1, int(value/longest*barsWidth))
	}

	var b strings.Builder
	text := func(x, y int, attributes, content string) {
		fmt.Fprintf(&b, "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, attributes, html.EscapeString(content))
	}
	box := func(x, y, width, height int, colour string) {
		fmt.Fprintf(&b, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", x, y, width, height, colour)
	}
	groupHeight := len(c.series)*barPitch + margin
	height := barsTop + len(c.groups)*groupHeight
	fmt.Fprintf(&b, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-family=\"sans-serif\" font-size=\"12\">\n", chartWidth, height)
	box(0, 0, chartWidth, height, "white")
	text(margin, 22, ` font-size="14" font-weight="bold"`, c.title)
	for i, name := range c.series {
		box(barsLeft+i*legendStep, 34, 10, 10, colours[i])
		text(barsLeft+i*legendStep+15, 43, "", name)
	}
	for i, g := range c.groups {
		top := barsTop + i*groupHeight
		text(barsLeft-margin, top+len(g.bars)*barPitch/2+3, ` text-anchor="end"`, g.label)
		for j, bar := range g.bars {
			y, label := top+j*barPitch, "never"
			if bar.N > 0 {
				label = c.format(bar.Median)
				box(barsLeft, y, length(bar.Median), barPitch-3, colours[j])
				box(barsLeft+length(bar.Min), y+7, length(bar.Max)-length(bar.Min), 1, "black")
			}
			text(barsLeft+length(bar.Max)+6, y+12, "", label)
		}
	}
	return b.String() + "</svg>\n"
}

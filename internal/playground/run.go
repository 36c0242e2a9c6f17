package playground

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/treeviz/internal/page"
	"example.com/treeviz/internal/suggest"
)

// A tab is a command, and the formats in which it can be downloaded, the one shown first.
type tab struct {
	Command string
	Formats []string
}

var tabs = []tab{
	{"draw", []string{"svg", "pdf", "png", "tikz", "dot", "text", "jsonl"}},
	{"step", []string{"html", "pdf", "tikz", "gif", "csv", "md", "text"}},
	{"compare", []string{"svg", "pdf", "png", "tikz", "html", "text", "csv", "md", "json", "tabular", "dot"}},
	{"exercise", []string{"html", "pdf", "tikz", "svg", "png", "text", "csv", "json"}},
}

// A fileType is a format's ending and media type, where those are not its name and plain text.
type fileType struct{ ending, media string }

var fileTypes = map[string]fileType{
	"svg": {media: "image/svg+xml"}, "png": {media: "image/png"}, "gif": {media: "image/gif"}, "pdf": {media: "application/pdf"},
	"html": {media: "text/html; charset=utf-8"}, "tikz": {ending: "tex"}, "tabular": {ending: "tex"}, "text": {ending: "txt"},
}

// A job is one request as a command line.
type job struct {
	command, source, format string
	flags                   []string // each name and any value, joined by an equals sign
}

// run answers /run/COMMAND?source=…&format=…&FLAG=VALUE… with what the command prints.
func (s *server) run(ctx context.Context, w http.ResponseWriter, query url.Values, r *http.Request) error {
	j, err := s.plan(r.PathValue("command"), query)
	if err != nil {
		return err
	}
	out, notes := buffers.Get().(*cappedBuffer), &cappedBuffer{}
	defer out.release()
	if err := s.commands.Run(ctx, j.args(), out, notes); err != nil {
		return err
	}
	header := w.Header()
	header.Set("Content-Type", cmp.Or(fileTypes[j.format].media, "text/plain; charset=utf-8"))
	header.Set("Content-Length", strconv.Itoa(len(out.data)))
	header.Set("Treeviz-File", j.file())
	header.Set("Treeviz-Command", url.PathEscape(j.String()))
	if len(notes.data) > 0 {
		header.Set("Treeviz-Notes", url.PathEscape(string(bytes.ReplaceAll(notes.data, []byte("treeviz: "), nil))))
	}
	if j.format == "html" {
		header.Set("Content-Security-Policy", page.Policy(out.data)+"; frame-ancestors 'self'")
	}
	_, _ = w.Write(out.data) // the browser may have gone
	return nil
}

func (s *server) plan(command string, query url.Values) (*job, error) {
	i := slices.IndexFunc(tabs, func(t tab) bool { return t.Command == command })
	if i < 0 {
		return nil, suggest.Unknown("command", command, []string{"draw", "step", "compare", "exercise"})
	}
	j := &job{command: command, source: query.Get("source"), format: cmp.Or(query.Get("format"), tabs[i].Formats[0])}
	if !slices.Contains(tabs[i].Formats, j.format) {
		return nil, suggest.Unknown("format", j.format, tabs[i].Formats)
	}
	if j.format == "jsonl" {
		j.command = "trace"
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if name == "source" || name == "format" {
			continue
		}
		known, takesValue, _ := s.commands.Flag(j.command, name)
		switch {
		case name == "merge" || name == "engine":
			return nil, fmt.Errorf("--%s needs Graphviz, which cannot be stopped once it starts, and so is left to the command line", name)
		case !known && !s.anyTabHas(name):
			return nil, fmt.Errorf("no command has a flag %q; take it out of the address", name)
		case known:
			j.add(name, takesValue, query[name])
		}
	}
	return j, nil
}

func (s *server) anyTabHas(flag string) bool {
	return slices.ContainsFunc(tabs, func(t tab) bool {
		known, _, _ := s.commands.Flag(t.Command, flag)
		return known
	})
}

func (j *job) add(name string, takesValue bool, values []string) {
	if name == "set" || name == "highlight" { // one field holds all of their values
		values = strings.Fields(strings.Join(values, " "))
	}
	for _, value := range values {
		if takesValue || value != "true" {
			j.flags = append(j.flags, name+"="+value)
		} else {
			j.flags = append(j.flags, name)
		}
	}
}

// args joins each value to its flag and puts the source after "--", so that no text can become a flag.
func (j *job) args() []string {
	args := []string{j.command, "--format=" + j.format}
	for _, flag := range j.flags {
		args = append(args, "--"+flag)
	}
	return append(args, "--", j.source)
}

func (j *job) file() string {
	names := map[string]string{"draw": "figure", "step": "steps", "compare": "comparison", "exercise": "exercise", "trace": "trace"}
	return names[j.command] + "." + cmp.Or(fileTypes[j.format].ending, j.format)
}

// String is the command line that makes the same file, for a POSIX shell.
func (j *job) String() string {
	source := j.source
	if strings.HasPrefix(source, "-") {
		source = " " + source // or it would be read as a flag
	}
	words := []string{"treeviz", j.command, quote(source)}
	for _, flag := range j.flags {
		name, value, hasValue := strings.Cut(flag, "=")
		if hasValue && value != "true" && value != "false" {
			words = append(words, "--"+name, quote(value))
		} else {
			words = append(words, "--"+flag)
		}
	}
	if j.format == "tabular" {
		words = append(words, "-f", j.format)
	}
	return strings.Join(append(words, "-o", j.file()), " ")
}

func quote(word string) string {
	if word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:=_+-") == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// A cappedBuffer holds a response until it is known to be whole.
type cappedBuffer struct{ data []byte }

var buffers = sync.Pool{New: func() any { return &cappedBuffer{} }}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > mostOutputBytes {
		return 0, errors.New("it is larger than the 16 MiB allowed here; use the command line")
	}
	b.data = append(b.data, p...)
	return len(p), nil
}

func (b *cappedBuffer) release() {
	if cap(b.data) <= 1<<20 {
		b.data = b.data[:0]
		buffers.Put(b)
	}
}

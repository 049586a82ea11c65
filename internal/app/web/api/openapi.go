package api

import (
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/solver"
)

func newConfig() huma.Config {
	config := huma.DefaultConfig("queens", build.ID())
	// The library's page of docs loads scripts from elsewhere, and its hooks add a field to each record.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	config.RejectUnknownQueryParameters = true
	config.Info.Description = "Jobs, results and solutions of the n-queens problem. Counts are strings, since they pass 2^53."
	config.Servers = []*huma.Server{{URL: "."}} // This holds under any prefix.
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Security = []map[string][]string{{"token": {}}}
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[record.Digits](), reflect.TypeFor[*string]())
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[solver.Solution](), reflect.TypeFor[[]int]())
	return config
}

// describeRecords adds to the records' schemas what the library does not read from their types:
// that a number is written as a string, that a record in a record may be null, and that fields may be added.
func describeRecords(schemas huma.Registry) {
	records := reflect.TypeFor[record.Job]().PkgPath()
	for name, schema := range schemas.Map() {
		of := schemas.TypeFromRef("#/components/schemas/" + name)
		if of.PkgPath() != records {
			continue
		}
		schema.AdditionalProperties = true
		for _, field := range reflect.VisibleFields(of) {
			key, option, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch property, isPointer := schema.Properties[key], field.Type.Kind() == reflect.Pointer; {
			case property == nil:
			case option == "string":
				schema.Properties[key] = &huma.Schema{Type: huma.TypeString, Pattern: `^\d+$`, Nullable: isPointer}
			case isPointer && property.Ref != "":
				nullable := *schemas.SchemaFromRef(property.Ref)
				nullable.Nullable, nullable.AdditionalProperties, schema.Properties[key] = true, true, &nullable
			}
		}
	}
}

func streamed(mediaTypes []string) map[string]*huma.Response {
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		content[mediaType] = &huma.MediaType{}
	}
	return map[string]*huma.Response{"200": {
		Description: "A stream. If it cannot be finished, the connection is broken off.", Content: content,
		Headers: map[string]*huma.Param{warningHeader: {Description: "Says if the data is in doubt, or no whole answer.", Schema: &huma.Schema{Type: huma.TypeString}}},
	}}
}

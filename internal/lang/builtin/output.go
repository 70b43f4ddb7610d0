package builtin

import _ "github.com/misere-cgt/misere/internal/lang/output" // declares tree, hasse, the charts and table

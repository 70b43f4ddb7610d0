package engine_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/misere-cgt/misere/engine"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func Example() {
	ctx, s := context.Background(), engine.NewStore()
	var zero engine.Game
	star := must(s.Form(engine.Of(zero), engine.Of(zero)))
	double := must(s.Sum(ctx, star, star))
	fmt.Println(double, "has outcome", double.Outcome())
	fmt.Println("modulo D it is", must(s.Dicot().Simplest(ctx, double)))

	if x, found, err := s.DeadEnding().Distinguish(ctx, double, zero); err == nil && found {
		fmt.Println("modulo E,", x, "tells it from 0")
	}
	// Output:
	// {*|*} has outcome N
	// modulo D it is 0
	// modulo E, ~1 tells it from 0
}

func ExampleUniverse_Inverse() {
	ctx, s := context.Background(), engine.NewStore()
	one := must(s.Integer(1))
	fmt.Println(s.DeadEnding().Inverse(ctx, one))

	_, _, err := s.Dicot().Inverse(ctx, one)
	fmt.Println(errors.Is(err, engine.ErrNoMember))
	// Output:
	// ~1 true <nil>
	// true
}

func ExampleStore_Generated() {
	ctx, s := context.Background(), engine.NewStore()
	var zero engine.Game
	star := must(s.Form(engine.Of(zero), engine.Of(zero)))
	end := must(s.Form(engine.Of(), engine.Of(must(s.Sum(ctx, star, star)))))
	g := must(s.Form(engine.Of(zero, star), engine.Of()))
	fmt.Println(must(s.Generated(ctx, end)).LeftStrong(ctx, g))
	fmt.Println(s.DeadEnding().LeftStrong(ctx, g))
	fmt.Println(s.Blocking().LeftStrong(ctx, g))
	// Output:
	// true <nil>
	// true <nil>
	// false <nil>
}

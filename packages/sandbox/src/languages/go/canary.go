package main

import (
	"fmt"
	"os"
)

func main() {
	var first, second int
	file, _ := os.Open("numbers.txt")
	if _, err := fmt.Fscan(file, &first, &second); err != nil {
		panic(err)
	}
	fmt.Println(first + second)
}

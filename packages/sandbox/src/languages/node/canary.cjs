const words = require("node:fs").readFileSync("numbers.txt", "utf8").split(" ");
console.log(words.reduce((sum, word) => sum + Number(word), 0));

#include <stdio.h>

int main(void) {
  int first, second;
  if (fscanf(fopen("numbers.txt", "r"), "%d %d", &first, &second) != 2) return 1;
  printf("%d\n", first + second);
}

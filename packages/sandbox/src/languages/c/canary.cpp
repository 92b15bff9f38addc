#include <fstream>

int main() {
  int first, second;
  std::ifstream("numbers.txt") >> first >> second;
  std::printf("%d\n", first + second);
}

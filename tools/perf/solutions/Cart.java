import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The plain solution in Java, as a script. */
public class Cart {
  record State(int row, int col, int down, int right, long parities) {}

  public static void main(String[] arguments) throws IOException {
    System.out.println("Ore: " + drive(Files.readAllLines(Path.of("floor.txt"))));
  }

  static int drive(List<String> rows) {
    int row = 0;
    while (!rows.get(row).contains("S")) row++;
    int col = rows.get(row).indexOf('S');
    int down = 0;
    int right = 1;
    long parities = 0;
    Set<State> seen = new HashSet<>();
    Set<String> taken = new HashSet<>();
    Map<String, Long> bits = new HashMap<>();
    while (seen.add(new State(row, col, down, right, parities))) {
      if (row + down < 0 || row + down >= rows.size() || col + right < 0 || col + right >= rows.get(0).length()) {
        return taken.size();
      }
      char square = rows.get(row + down).charAt(col + right);
      if (square == '#') {
        down = -down;
        right = -right;
        continue;
      }
      row += down;
      col += right;
      int wasDown = down;
      if (square == '*') {
        taken.add(row + "," + col);
      } else if (square == '/' || square == '\\') {
        int sign = square == '/' ? -1 : 1;
        down = sign * right;
        right = sign * wasDown;
      } else if (square == 'T') {
        long bit = bits.computeIfAbsent(row + "," + col, place -> 1L << bits.size());
        int sign = (parities & bit) == 0 ? -1 : 1;
        down = sign * right;
        right = -sign * wasDown;
        parities ^= bit;
      }
    }
    return -1;
  }
}

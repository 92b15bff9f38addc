import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Canary {
  public static void main(String[] arguments) throws IOException {
    Scanner numbers = new Scanner(new File("numbers.txt"));
    System.out.println(numbers.nextInt() + numbers.nextInt());
  }
}

package example;

import java.util.Scanner;

public final class Square {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(n * n);
    }
}

package judge;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Serves the judge's requests, for Java and Kotlin. See docs/adding-a-language.md. */
final class Driver {
    // The solution may replace those of System.
    private static final PrintStream STDOUT = System.out;
    private static final PrintStream STDERR = System.err;

    private Driver() {}

    /** Takes the folder of the solution's classes, the method's name and its parameter count. */
    public static void main(String[] args) {
        int status = 1;
        try {
            serve(Owner.findAll(Path.of(args[0]), args[1]), Integer.parseInt(args[2]));
            status = 0;
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace(STDERR);
        } catch (Throwable thrown) {
            thrown.printStackTrace(STDERR);
        } finally {
            Runtime.getRuntime().halt(status); // Waits for no thread that the solution left.
        }
    }

    private static void serve(List<Owner> owners, int arity)
            throws IOException, ReflectiveOperationException {
        try (var requests = new BufferedReader(new FileReader("/dev/fd/3"));
                var replies = new PrintStream("/dev/fd/4")) {
            replies.println("ready" + Wire.encode(owners.stream().map(Owner::name).toList()));
            for (String request; (request = requests.readLine()) != null; ) {
                replies.println(answer(new StringTokenizer(request), owners.get(0), arity));
            }
        }
    }

    private static String answer(StringTokenizer words, Owner owner, int arity)
            throws ReflectiveOperationException {
        var calls = new ArrayList<Call>();
        for (long left = (Long) Wire.decode(words); left > 0; left--) {
            calls.add(owner.prepare(Wire.decodeList(words, arity)));
        }
        Object value = null;
        long start = System.nanoTime();
        for (Call call : calls) {
            value = call.run();
        }
        long elapsed = System.nanoTime() - start;
        STDOUT.flush();
        return "answer " + elapsed + Wire.encode(value);
    }
}

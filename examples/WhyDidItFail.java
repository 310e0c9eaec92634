import java.nio.file.Path;
import org.railscope.api.Railscope;
import org.railscope.result.Cause;
import org.railscope.result.Diagnosis;

class WhyDidItFail {
    public static void main(String[] args) {
        Diagnosis diagnosis = Railscope.create().diagnose(Path.of(args[0]));
        for (Cause cause : diagnosis.causes()) {
            System.out.println(cause.id() + " (" + cause.confidence() + ") on " + cause.finding().hosts());
            cause.next().forEach(step -> System.out.println("  " + step.text()));
        }
    }
}

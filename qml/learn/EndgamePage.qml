import Twenty48
import Twenty48.Models

DrillPage {
    id: page

    // As in EndgameModel.
    property AnalysisModel analysis: null

    objectName: "endgamePage"

    drill: EndgameModel {
        analysis: page.analysis
        library: page.services.library
        narrator: page.services.narrator
        step: page.step
    }
}

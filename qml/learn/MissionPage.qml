import Twenty48
import Twenty48.Models

DrillPage {
    id: page

    objectName: "missionPage"

    drill: MissionModel {
        library: page.services.library
        narrator: page.services.narrator
        step: page.step
    }
}

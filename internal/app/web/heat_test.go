package web

import (
	"fmt"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func TestAHeatMapComesFromStoredCountsOrASetAndShowsItsDispute(t *testing.T) {
	r := newRig(t)
	r.work()
	reader := r.as(readToken)
	reader.expect("GET /api/v1/heatmap?n=5", "", 404, "0 of its 7 counts", "submit its problem with heatmap")
	reader.expect("GET /api/v1/heatmap", "", 422, "either n or a job")
	r.expect("POST /api/v1/jobs", `{"n": 5, "heatmap": true, "goal": "first"}`, 422, "made of counts")
	r.expect("POST /api/v1/jobs", `{"n": 5, "heatmap": true}`, 200)
	r.expect("POST /api/v1/jobs", `{"n": 6, "goal": "solutions"}`, 200)
	for job := 1; job <= 8; job++ {
		r.expect(fmt.Sprintf("GET /api/v1/jobs/%d?wait=1m", job), "", 200, `"done"`)
	}
	reader.expect("GET /api/v1/heatmap?job=1", "", 200, `"total": "10","counts": [["2","2","2","2","2"],`, `"disputed": false`)
	reader.expect("GET /api/v1/heatmap?n=6&queen=1,2", "", 200, `"total": "1","counts": [["0","1","0","0","0","0"],["0","0","0","1",`, `"jobs": [8]`)
	reader.expect("GET /api/v1/heatmap?job=8&block=1,2&format=csv", "", 200, "column6\n0,0,1,1,1,0\n")

	testenv.Exec(t, r.database, "UPDATE jobs SET result = result + 1 WHERE id = 7")
	if got := reader.expect("GET /api/v1/heatmap?n=5", "", 200, `"disputed": true`); got.header.Get("Queens-Warning") == "" {
		t.Error("the answer has no warning")
	}
	reader.expect("GET /api/v1/jobs/7", "", 200, `"disputed":true`)
	reader.expect("GET /board?n=5&view=heat", "", 200, "job 7 may be why the heat map of n=5 is wrong")
	reader.lacks("GET /board?n=5&view=heat", "<figcaption>")
}

func TestAConstrainedBoardHasAnEstimateAndASweep(t *testing.T) {
	r := newRig(t)
	r.expect("GET /api/v1/estimate?n=26&queen=6,3", "", 200, `"method":"colorsplit"`, `"units_sampled":0`, `"open":"`)
	r.expect("POST /api/v1/sweeps", `{"name": "corner", "sizes": "4..6", "cron": "@yearly", "queens": [[1, 1]]}`, 200, `"queens":[[1,1]]`)
	r.expect("GET /sweeps/corner", "", 200, "4..6, queen 1,1")
	r.expect("POST /api/v1/sweeps/corner/run", "", 200, `"plain":false`)
}

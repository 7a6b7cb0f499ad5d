// The whole panel, top to bottom.
import { ColumnsTab } from './columns/columns-tab';
import { Tabs } from './controls/tabs';
import { Header } from './header/header';
import { PredictionsTab } from './predictions/predictions-tab';
import { Findings } from './summary/findings';
import { Verdict } from './summary/verdict';
import { activeTab } from './view-state';

const TABS = [
  { id: 'predictions', title: 'Predictions', View: PredictionsTab },
  { id: 'columns', title: 'Columns', View: ColumnsTab },
];

export function App() {
  return (
    <main>
      <Header />
      <Verdict />
      <Findings />
      <Tabs label="Views" tabs={TABS} active={activeTab} />
    </main>
  );
}

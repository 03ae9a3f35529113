/** Something that a player can take on: a cause or a family of them, a habit, or a finding. */
export interface Aim {
  id: string;
  kind: 'cause' | 'habit' | 'finding';
  title: string;
  advice: string;
}

/** As it is stored. The words are kept, since a finding or a habit may drop out of later reports. */
export interface SetGoal extends Aim {
  /** One of the player's days. Only games played after it judge the goal. */
  setOn: string;
}
